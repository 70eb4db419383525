import { dayOf, exhaustionOf, leftOf, type State } from '../../src/voyage/state';

export const reportOf = (state: State) => ({
  status: state.status,
  day: dayOf(state.elapsed),
  left: Math.round(leftOf(state) * 10) / 10,
  hull: state.hull,
  rations: state.rations,
  supplies: state.supplies ?? undefined,
  crew: Object.fromEntries(
    state.crew.map((one) => [
      one.name,
      {
        exhaustion: exhaustionOf(one),
        illnesses: one.illnesses.map(({ illness }) => illness),
        adrift: one.fate === 'adrift',
      },
    ]),
  ),
});
