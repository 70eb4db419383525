/** Every dash and minus sign that a keyboard or a pasted rulebook gives. */
export const DASHES = /\p{Pd}|−/gu;
