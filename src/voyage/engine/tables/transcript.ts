// The words of the GM's tables as they are played, kept apart for the players and the GM.
import { lineOfNames, lineOfPairs, type Pair } from '../../../text/pairs';
import type { TableWords } from '../../model/entry';
import type { TableReport } from '../../model/game';
import type { Roller } from '../../rolling/roller';
import type { Audience } from '../../model/tables';

export const PARAGRAPH = '\n\n';

interface Pending {
  readonly length: number;
  readonly gap: string;
  readonly heading: string;
}

/** Markdown that grows. A gap or a heading is written only once some words follow it. */
class Prose {
  text = '';
  private gap = '';
  private heading = '';
  private told = 0;
  /** Some of it is more than any day might have. */
  hasNews = false;

  write(typed: string): void {
    const words = typed.trim();
    const before = typed.slice(0, typed.length - typed.trimStart().length);
    // An effect that stood before a full stop leaves no space there.
    if (this.gap === ' ' && /^[.,;:!?)]/.test(typed)) this.gap = '';
    this.gap ||= before;
    if (!words) return;
    if (this.gap === ', ' && /[.!?]$/.test(this.text.slice(-1))) this.gap = ' ';
    this.text += (this.text && this.gap) + this.heading + words;
    this.gap = typed.slice(before.length + words.length);
    this.heading = '';
  }

  open(gap: string, heading = ''): Pending {
    const pending = { length: this.text.length, gap: this.gap, heading: this.heading };
    if (gap && this.gap !== PARAGRAPH) this.gap = gap;
    this.heading += heading;
    return pending;
  }

  close({ length, gap, heading }: Pending): void {
    if (this.text.length === length) [this.gap, this.heading] = [gap, heading];
  }

  /** What has been written since the last call. */
  takeUntold(): string {
    const untold = this.text.slice(this.told).replace(/^[\s·,.]+/, '');
    this.told = this.text.length;
    return untold;
  }
}

export class Transcript implements Record<Audience, Prose> {
  readonly players = new Prose();
  readonly gm = new Prose();
  readonly picked: string[] = [];
  readonly checked: Pair[] = [];
  readonly effects: Pair[] = [];

  constructor(private readonly roller: Roller) {}

  /** Shows a step-by-step day the words so far, so that nobody checks or chooses blind. */
  tell(): void {
    for (const prose of [this.players, this.gm]) {
      const untold = prose.takeUntold();
      if (untold) this.roller.say(() => untold, prose === this.gm, 'markdown');
    }
  }

  addTo(earlier: TableReport | undefined): TableReport {
    return {
      isRoutineAloud: earlier?.isRoutineAloud && !this.players.text && !this.picked.length && !this.checked.length,
      aloud: [...(earlier?.aloud ?? []), this.players.text],
      event: [...(earlier?.event ?? []), this.gm.text],
      picked: [...(earlier?.picked ?? []), ...this.picked],
      checked: [...(earlier?.checked ?? []), ...this.checked],
      effects: [...(earlier?.effects ?? []), ...this.effects],
    };
  }

  /** Marks a report of the table that is played every day, if nothing out of the ordinary came of it. */
  markRoutine(report: TableReport): TableReport {
    const isRoutineAloud = !this.players.hasNews && !this.picked.length;
    return { ...report, isRoutineAloud, isRoutine: isRoutineAloud && !this.gm.hasNews };
  }

  get isEmpty(): boolean {
    return [this.players.text, this.gm.text, this.picked, this.checked, this.effects].every(({ length }) => !length);
  }
}

const TITLE = /(^|\n\n)(\*\*|__)([^\n]+?)[.:]?\2(?:[.:]\s*|\s*$|\s+(?![\s\p{Ll}]))/u;

/** A report as an entry stores it. The first bold phrase that opens a paragraph for the players is the title. */
export function wordsOf(report: TableReport | undefined): TableWords {
  if (!report) return {};
  const join = (texts: readonly string[]): string => texts.filter(Boolean).join(PARAGRAPH);
  const aloud = join(report.aloud);
  const [, , , title] = /(^|\n\n)(\*\*|__)([^\n]+?)[.:]?\2/.exec(aloud) ?? [];
  // A title that begins a sentence stays in it.
  const [phrase = '', gap = '', , alone] = TITLE.exec(aloud) ?? [];
  return {
    title: title?.replace(/\[\[(?:[^[\]|]*\|)?|\]\]|[*`]/g, ''),
    aloud: (alone === title ? aloud.replace(phrase, gap) : aloud).trim() || undefined,
    event: join(report.event) || undefined,
    picked: lineOfNames(report.picked),
    checked: lineOfPairs(report.checked),
    effects: lineOfPairs(report.effects),
    routine: report.isRoutine || undefined,
    routineAloud: (!report.isRoutine && report.isRoutineAloud) || undefined,
  };
}
