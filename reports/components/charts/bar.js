import { formatValue } from '../format.js';
import { buildCategoryYAxis, buildLayout, buildTooltip, buildValueAxis, getDistinctValues, groupSeries } from './common.js';

/** Plot a horizontal bar of `value` for each `label`. Series are stacked unless `grouped` is set. */
export function buildBarChart(rows, props) {
  const { label, value, xTitle, max, grouped, showValues = false, unit = 'number', theme, width } = props;
  const series = groupSeries(rows, props.series, theme);
  const labels = getDistinctValues(rows, label);
  const { legend, grid } = buildLayout(series, props);

  return {
    legend,
    grid: { ...grid, right: showValues ? 52 : grid.right },
    height: props.height ?? grid.top + 56 + labels.length * (grouped ? 16 * series.length + 8 : 24),
    xAxis: buildValueAxis(xTitle, unit, { max, splitNumber: max ? 5 : 4 }),
    yAxis: buildCategoryYAxis(labels, width),
    tooltip: buildTooltip('item', ({ data: { row } }) => [row[label], row[props.series], formatValue(row[value], unit)]),
    series: series.map(({ name, seriesRows, color }) => ({
      type: 'bar',
      name,
      color,
      stack: grouped ? undefined : 'all',
      barMaxWidth: 32,
      label: {
        show: showValues,
        position: 'right',
        color: theme.colors['base-content'],
        formatter: ({ data: { row } }) => formatValue(row[value], unit)
      },
      data: seriesRows.map((row) => ({ value: [row[value], labels.indexOf(row[label])], row }))
    }))
  };
}
