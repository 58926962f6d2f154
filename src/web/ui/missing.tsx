import { Screen } from './screen.tsx';

interface MissingProps {
  /** Says what there is none of. */
  title: string;
  id: string;
  parent: { readonly title: string; readonly href: string };
}

/** The answer to an address whose id names nothing. */
export function Missing({ title, id, parent }: MissingProps) {
  return (
    <Screen title={title} parent={parent}>
      <div class="page">
        <div class="notice alert" role="alert">
          <p>
            {title}: <bdi>{id}</bdi>
          </p>
        </div>
        <a class="button primary" href={parent.href}>
          {parent.title}
        </a>
      </div>
    </Screen>
  );
}
