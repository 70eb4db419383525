// The ids of the GM's own actions. An id holds the action's title, so the log needs no table to name it.
const PREFIX = 'own:';

export const ownActionId = (title: string): string => PREFIX + title;

/** Nothing for an action of the rules. */
export const ownActionTitle = (id: string | undefined): string | undefined =>
  id?.startsWith(PREFIX) ? id.slice(PREFIX.length) : undefined;

export const OWN_ACTION_ICON = 'hand';
