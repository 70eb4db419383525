import type { TrackerController } from '../../campaign/tracker-controller';
import type { FormHost } from '../prep/form-host';
import type { MenuItem } from '../shell';

/** What the tracker needs of the plugin's other features. */
export interface TrackerHost {
  /** For the form that an empty block shows. */
  readonly formHost: FormHost;
  /** More items for the tracker's menu. A finished voyage also shows them as buttons. */
  menu(tracker: TrackerController): MenuItem[];
}
