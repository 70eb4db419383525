import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button';

interface ButtonProps {
  readonly isOpen: boolean;
  readonly onToggle: (isOpen: boolean) => void;
  readonly children: ComponentChildren;
}

export function DisclosureButton({ isOpen, onToggle, children }: ButtonProps): JSX.Element {
  return (
    <Button
      kind="quiet"
      icon={isOpen ? 'chevron-down' : 'chevron-right'}
      expanded={isOpen}
      onClick={() => onToggle(!isOpen)}
    >
      {children}
    </Button>
  );
}

/** A button, and after it what it opens. */
export function Disclosure({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <DisclosureButton isOpen={isOpen} onToggle={setIsOpen}>
        {title}
      </DisclosureButton>
      {isOpen && children}
    </>
  );
}
