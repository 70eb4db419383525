/** Days that a month gains in some years. */
export interface LeapRule {
  readonly days: number;
  /** The longest cycle that a year completes decides: 4, 100 (skipped) and 400 make the Gregorian rule. */
  readonly cycles: readonly { readonly years: number; readonly isSkipped: boolean }[];
  /** The year that the cycles are counted from. */
  readonly from: number;
}

export interface Month {
  readonly name: string;
  /** Other names that a date may call it by. */
  readonly bynames?: readonly string[];
  /** In a common year. A leap day with a name of its own is a month of 0 days. */
  readonly days: number;
  readonly leaps?: readonly LeapRule[];
}

/** At least one month has days in a common year. */
export interface Calendar {
  readonly months: readonly Month[];
}

const FEBRUARY_LEAP: LeapRule = {
  days: 1,
  cycles: [4, 100, 400].map((years) => ({ years, isSkipped: years === 100 })),
  from: 0,
};

export const GREGORIAN: Calendar = {
  months: [
    { name: 'January', days: 31 },
    { name: 'February', days: 28, leaps: [FEBRUARY_LEAP] },
    { name: 'March', days: 31 },
    { name: 'April', days: 30 },
    { name: 'May', days: 31 },
    { name: 'June', days: 30 },
    { name: 'July', days: 31 },
    { name: 'August', days: 31 },
    { name: 'September', days: 30 },
    { name: 'October', days: 31 },
    { name: 'November', days: 30 },
    { name: 'December', days: 31 },
  ],
};

function isLeapYear({ cycles, from }: LeapRule, year: number): boolean {
  const [longest] = cycles.filter(({ years }) => (year - from) % years === 0).sort((a, b) => b.years - a.years);
  return !!longest && !longest.isSkipped;
}

/** Without a year, the most days that it can have. */
export const daysInMonth = ({ days, leaps = [] }: Month, year?: number): number =>
  leaps.reduce((sum, leap) => sum + (year === undefined || isLeapYear(leap, year) ? leap.days : 0), days);
