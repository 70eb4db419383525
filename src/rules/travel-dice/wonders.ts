import { dice } from '../../dice/expression';
import { rollerOf } from './tables';

/** Each dream turns on the dreamer's own story, and leaves the details to their player. */
export const DREAMS = [
  { to: 1, id: 'the drowned house', text: 'their childhood home on the sea bed, with one lamp still lit' },
  { to: 2, id: 'the rower', text: 'someone they left behind, rowing after the ship and gaining' },
  { to: 3, id: 'the last supper', text: 'supper with an old enemy, who begged them not to land' },
  { to: 4, id: 'the net', text: 'hauling in a net that held the one thing they most regret losing' },
  { to: 5, id: 'the debt', text: 'a harbourmaster who read out a promise they broke, and named the toll' },
  { to: 6, id: 'the other life', text: 'a passing ship, and at its helm the person they might have been' },
] as const;

export const CREATURES = [
  { to: 1, id: 'sharks', text: 'Sharks rammed the boats and followed them up out of the water.' },
  { to: 2, id: 'giant octopus', text: 'An arm thick as the mainmast came over the rail, feeling for us.' },
  { to: 3, id: 'harpies', text: 'Singing from the masthead, so sweet that the helm was left to swing.' },
  { to: 4, id: 'merrow', text: 'Harpoons flew up out of the sea, and something hauled on the lines.' },
  { to: 5, id: 'water elemental', text: 'One wave stood still among the rest, then climbed aboard.' },
  { to: 6, id: 'sea serpent', text: 'What we took for a line of reefs lifted its head and looked at us.' },
] as const;

export const rollDream = rollerOf('dream', 'The dream', dice(1, DREAMS.length), DREAMS);
export const rollCreature = rollerOf('creature', 'The creature', dice(1, CREATURES.length), CREATURES);
