import type { JetStreamClient, JetStreamManager, MsgRequest } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { DokuzTasError } from '../rules/error.ts';
import type { RoomStore } from './store.ts';

const STREAM = 'DOKUZ_TAS_ROOMS';
const LOGS = 'dokuz-tas.rooms.';
const NOTES = 'dokuz-tas.notes.';
const PACKAGES = '@nats-io/transport-node @nats-io/jetstream';

/** JetStream's codes for a stream that does not exist, and for an append that another has overtaken. */
const NO_STREAM = 10059;
const WRONG_SEQUENCE = [10071, 10164];

/** How far a room's log is known: its number of records, and the stream's sequence number of the last. */
interface Cursor {
  readonly records: number;
  readonly sequence: number;
}
const START: Cursor = { records: 0, sequence: 0 };

/** One subject a room, in one stream. JetStream lets only one of two racing appends through. */
export class NatsStore implements RoomStore {
  readonly #connection: NatsConnection;
  readonly #client: JetStreamClient;
  readonly #streams: JetStreamManager['streams'];
  readonly #cursors = new Map<string, Cursor>();
  #reachable = true;

  /** `addresses`: one or more, with commas between them. A user and password, or a token, may stand in the first. */
  static async connect(addresses: string): Promise<NatsStore> {
    const [{ connect }, { jetstreamManager }] = await loadClient();
    const urls = addresses.split(',').map(readAddress);
    const servers = urls.map(({ host }) => host);
    let connection: NatsConnection | undefined;
    try {
      const tls = urls[0].protocol === 'tls:' ? {} : undefined;
      connection = await connect({
        servers,
        tls,
        ...loginOf(urls[0]),
        maxReconnectAttempts: -1,
        reconnectTimeWait: 500,
      });
      const manager = await jetstreamManager(connection);
      // A stream that exists is left as it is, so an operator can give it replicas.
      await manager.streams.info(STREAM).catch((error) => {
        if (error.code !== NO_STREAM) throw error;
        return manager.streams.add({ name: STREAM, subjects: [`${LOGS}*`] });
      });
      return new NatsStore(connection, manager);
    } catch (error) {
      await connection?.close();
      const message = `NATS with JetStream cannot be used at ${servers.join(', ')}: ${(error as Error).message}`;
      throw new DokuzTasError('nats-unavailable', message);
    }
  }

  private constructor(connection: NatsConnection, manager: JetStreamManager) {
    this.#connection = connection;
    this.#client = manager.jetstream();
    this.#streams = manager.streams;
    void this.#followStatus();
  }

  async append(code: string, index: number, record: string): Promise<boolean> {
    const known = index === 0 ? START : this.#cursors.get(code);
    const cursor = known?.records === index ? known : (await this.#scan(code, index)).end;
    if (cursor.records !== index) return false;
    this.#expectReachable();
    try {
      const expect = { lastSubjectSequence: cursor.sequence };
      const { seq } = await this.#client.publish(LOGS + code, record, { expect });
      this.#cursors.set(code, { records: index + 1, sequence: seq });
      return true;
    } catch (error) {
      if (WRONG_SEQUENCE.includes((error as { code: number }).code)) return false;
      throw error;
    }
  }

  async read(code: string, from: number): Promise<string[]> {
    return (await this.#scan(code, from)).found;
  }

  subscribe(code: string, listener: (note: string) => void): () => void {
    const subscription = this.#connection.subscribe(NOTES + code, {
      callback: (error, message) => void (error || listener(message.string())),
    });
    return () => subscription.unsubscribe();
  }

  publish(code: string, note: string): void {
    if (this.isReachable()) this.#connection.publish(NOTES + code, note);
  }

  async expire(before: number): Promise<number> {
    const { state } = await this.#streams.info(STREAM, { subjects_filter: `${LOGS}*` });
    const remaining = new Set<string>();
    for (const subject of Object.keys(state.subjects ?? {})) {
      const last = await this.#streams.getMessage(STREAM, { last_by_subj: subject });
      if (last && last.time.getTime() >= before) remaining.add(subject);
      else await this.#streams.purge(STREAM, { filter: subject });
    }
    for (const code of this.#cursors.keys()) if (!remaining.has(LOGS + code)) this.#cursors.delete(code);
    return remaining.size;
  }

  isReachable(): boolean {
    return this.#reachable && !this.#connection.isClosed();
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  async #scan(code: string, from: number): Promise<{ found: string[]; end: Cursor }> {
    this.#expectReachable();
    const known = this.#cursors.get(code);
    let { records, sequence } = known && known.records <= from ? known : START;
    const found: string[] = [];
    for (;;) {
      const next = { seq: sequence + 1, next_by_subj: LOGS + code } as MsgRequest;
      const message = await this.#streams.getMessage(STREAM, next);
      if (!message) break;
      if (records++ >= from) found.push(message.string());
      sequence = message.seq;
    }
    if (records > 0) this.#cursors.set(code, { records, sequence });
    else this.#cursors.delete(code);
    return { found, end: { records, sequence } };
  }

  /** Or each request would wait for its timeout. */
  #expectReachable(): void {
    if (!this.isReachable()) throw new Error('the connection to NATS is down');
  }

  async #followStatus(): Promise<void> {
    for await (const { type } of this.#connection.status()) {
      if (type === 'disconnect' || type === 'reconnect') this.#reachable = type === 'reconnect';
    }
  }
}

async function loadClient() {
  try {
    return await Promise.all([import('@nats-io/transport-node'), import('@nats-io/jetstream')]);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new DokuzTasError('nats-missing', `--nats needs the NATS client; run "npm install ${PACKAGES}"`);
  }
}

/** The message does not repeat the text, which may hold a password. */
function readAddress(text: string): URL {
  if (/^(?:nats|tls):\/\/[^/]/.test(text) && URL.canParse(text)) return new URL(text);
  throw new DokuzTasError(
    'bad-nats-address',
    'an address of NATS looks like nats://HOST:PORT or tls://HOST:PORT',
  );
}

function loginOf({ username, password }: URL): { user?: string; pass?: string; token?: string } {
  const [user, pass] = [username, password].map(decodeURIComponent);
  return pass ? { user, pass } : { token: user || undefined };
}
