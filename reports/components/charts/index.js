import { buildBarChart } from './bar.js';
import { buildBoxPlot, buildRidgelinePlot } from './distribution.js';
import { buildHeatmap } from './heatmap.js';
import { buildIntervalPlot } from './interval.js';
import { buildLineChart, buildScatterPlot } from './line.js';
import { buildTrendChart } from './trend.js';

/** Each builder maps `(rows, props)` to ECharts options, plus the chart's `height`. */
export const CHART_BUILDERS = {
  bar: buildBarChart,
  box: buildBoxPlot,
  heatmap: buildHeatmap,
  interval: buildIntervalPlot,
  line: buildLineChart,
  ridgeline: buildRidgelinePlot,
  scatter: buildScatterPlot,
  trend: buildTrendChart
};
