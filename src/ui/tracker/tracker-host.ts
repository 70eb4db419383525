import type { TrackerController } from '../../campaign/tracker-controller';
import type { FormHost } from '../prep/form-host';
import type { MenuItem } from '../shell';

export interface HostMenuItem extends MenuItem {
  /** The text of the button that a finished voyage has for it. */
  readonly whenFinished?: string;
}

/** What the tracker needs of the plugin's other features. */
export interface TrackerHost {
  /** For the form that an empty block shows. */
  readonly formHost: FormHost;
  /** More items for the tracker's menu. */
  menu(tracker: TrackerController): HostMenuItem[];
}
