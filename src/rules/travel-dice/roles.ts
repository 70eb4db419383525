import type { Role } from '../../voyage/model/rule-set';

export const ROLES: Readonly<Record<string, Role>> = {
  captain: { title: 'Captain', shared: false, help: 'One of the crew, who holds the course in fog.' },
  crew: {
    title: 'Crew',
    // These rules have no duties, so a crew copied from other rules needs no editing.
    aliases:
      'sailor deck-hand mate engineer navigator cook watch doctor chaplain lookout bosun pilot carpenter rigger quartermaster surgeon other'.split(
        ' ',
      ),
    shared: true,
    help: 'Works the ship, and is on deck when a huge wave strikes.',
  },
  passenger: { title: 'Passenger', shared: true, help: 'Is below when a huge wave strikes.' },
};
