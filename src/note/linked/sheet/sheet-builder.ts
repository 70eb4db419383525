import type { Sheet, SheetLine } from '../../../voyage/model/sheet';
import type { Checker } from '../../block/key-schema';
import type { LabelledValue } from './labelled-value';

const MAX_WARNINGS = 20;
const MAX_QUOTE = 60;

/** Collects what was read from one note, and what was not. */
export class SheetBuilder {
  private readonly readings: SheetLine[] = [];
  private readonly warnings: SheetLine[] = [];

  /** For the keys that a note shares with the block: what would be a mistake there is a warning here. */
  readonly checker: Checker = {
    report: ({ line }, message) => this.warn(line, `${message} Until then it is left out.`),
    warn: ({ line }, message) => this.warn(line, message),
    explainMisplacedKey: () => undefined,
  };

  constructor(private readonly path: string) {}

  add(line: number | undefined, text: string): void {
    this.readings.push({ line, text });
  }

  /** A line gets one warning. */
  warn(line: number | undefined, text: string): undefined {
    const isKnown = this.warnings.some((known) => known.line === line && (line !== undefined || known.text === text));
    if (!isKnown && this.warnings.length < MAX_WARNINGS) this.warnings.push({ line, text });
  }

  warnUnread({ labels, text, line }: LabelledValue, instead: string): undefined {
    const quote = labels.length ? `${labels.slice(-2).join(' ')}: ${text}` : text;
    this.warn(
      line,
      `"${quote.length > MAX_QUOTE ? `${quote.slice(0, MAX_QUOTE)}…` : quote}" was not understood. ${instead}`,
    );
  }

  build(): Sheet {
    return { path: this.path, readings: this.readings, warnings: this.warnings };
  }
}
