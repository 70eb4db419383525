export { LogPanel } from './log-panel';
export { RouteChart } from './route-chart';
export { VoyageSummary } from './voyage-summary';
