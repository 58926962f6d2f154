import { useRef } from 'preact/hooks';

interface FileButtonProps {
  label: string;
  /** The name of its command. */
  name?: string;
  onPick(file: File): void;
}

/** It takes any file: a phone greys out the kinds that it does not know, and the reader names what it was given. */
export function FileButton({ label, name, onPick }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onPick(file);
    // So that the same file, once mended, can be picked again.
    input.value = '';
  }
  return (
    <>
      <button type="button" class="button" data-command={name} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" hidden onChange={onChange} />
    </>
  );
}
