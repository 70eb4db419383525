import type { Phrases } from '../../voyage/narration/lines';
import type { WeatherId } from './tables';

export const SKIES: Readonly<Record<WeatherId | 'at anchor', Phrases>> = {
  fair: ['A fair wind and a clean horizon.', 'Blue sky, and every sail drawing.', 'A steady breeze from dawn to dusk.'],
  choppy: [
    'A short, slapping sea.',
    'Whitecaps all day, and spray over the bow.',
    'A lively chop, with bright sun between clouds.',
    'A sea just rough enough to spill the soup.',
  ],
  awkward: [
    'The wind boxed the compass over a heavy swell.',
    'Big seas, and a wind that would not settle.',
    'Long grey rollers, and the sails trimmed every hour.',
    'A cross sea had her rolling like a barrel.',
    'Headed by the wind at dawn, and again at noon.',
  ],
  rain: [
    'Rain, with squalls marching through it.',
    'A wet, gusty day.',
    'Low cloud and sudden gusts; nothing aboard is dry.',
    'Took in sail for a squall, shook it out, took it in again.',
    'Rain enough to fill the water casks.',
  ],
  gales: [
    'It blew a gale and rained sideways.',
    'Gales from first light; we reefed down hard.',
    'Wind screaming in the rigging, rain without end.',
    'Lifelines rigged, and the galley fire out.',
  ],
  thunder: [
    'Thunderheads rolled over us, one after another.',
    'Lightning on and off, and seas to match.',
    'A black sky broke on us twice.',
  ],
  storm: ['Thunder from dawn until long after dark.', 'The storm sat on us all day, and the masts glowed with it.'],
  hurricane: ['A hurricane. There was no telling sea from sky.', 'A hurricane, and we ran before it under bare poles.'],
  becalmed: ['Not a breath of wind, and the pitch soft in the seams.', 'A sea like glass under a merciless sun.'],
  'at anchor': ['We lay at anchor.', 'A day at anchor, and hammocks slung early.'],
};
