import type { JSX } from 'preact';
import { useShell } from '../shell';

interface Props {
  readonly text: string;
  /** Without one, it is only text. */
  readonly link?: string;
  /** The note that the link stands in. */
  readonly from: string;
}

export function NoteLink({ text, link, from }: Props): JSX.Element {
  const shell = useShell();
  if (!link) return <>{text}</>;
  const open = (event: MouseEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    shell.openLink(link, from, event);
  };
  return (
    <a class="voyage-link" href="#" data-href={link} onClick={open}>
      {text}
    </a>
  );
}
