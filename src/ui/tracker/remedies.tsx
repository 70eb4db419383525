import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Remedy } from '../../play/tracker';
import { Button } from '../parts/button';
import { Refusal } from '../parts/field';

/** Fixes to choose from. One that has a preview shows it, and waits to be confirmed. */
export function Remedies({ remedies }: { readonly remedies: readonly Remedy[] }): JSX.Element | null {
  const [asked, setAsked] = useState<Remedy>();
  const [failure, setFailure] = useState<string>();
  // If the note changes meanwhile, so does the preview, and the GM must see the new one.
  const previewed = remedies.find(({ label, preview }) => label === asked?.label && preview === asked.preview);
  const run = async (remedy: Remedy): Promise<void> => {
    setAsked(undefined);
    setFailure(await remedy.run());
  };
  if (!remedies.length) return null;
  return (
    <div class="voyage-remedies">
      <div class="voyage-buttons">
        {remedies.map((remedy) => (
          <Button
            expanded={remedy.preview === undefined ? undefined : remedy === previewed}
            onClick={() => (remedy.preview === undefined ? run(remedy) : setAsked(remedy))}
          >
            {remedy.label}
          </Button>
        ))}
      </div>
      {previewed && (
        <>
          <div class="voyage-quoted">{previewed.preview}</div>
          <div class="voyage-buttons">
            <Button kind="primary" onClick={() => run(previewed)}>
              Confirm
            </Button>
            <Button onClick={() => setAsked(undefined)}>Cancel</Button>
          </div>
        </>
      )}
      <Refusal text={failure} />
    </div>
  );
}
