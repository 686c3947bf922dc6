import { formatValue, getTickFormatter } from '../format.js';
import { buildAxis, buildLayout, buildTooltip, formatEstimate, getDistinctValues } from './common.js';

/**
 * Plot the proportion `value` by `x` and `y`. The columns `scale_low` and `scale_high` (default 0 and 1) set the
 * colour scale, so that heatmaps can share one. `countColumn` adds a review count to the tooltip.
 */
export function buildHeatmap(rows, props) {
  const { x, y, value, low, high, countColumn, diverging, xTitle, yTitle, theme, width } = props;
  const [xLabels, yLabels] = [getDistinctValues(rows, x), getDistinctValues(rows, y)];
  const { scale_low: min = 0, scale_high: max = 1 } = rows[0];
  const formatTick = getTickFormatter('percent');
  const { negative, positive, 'base-200': midpointColor } = theme.colors;
  const categoryAxis = { type: 'category', axisLine: { show: false } };
  const cellWidth = (width - 110) / xLabels.length;
  const maxLabelLength = Math.max(...yLabels.map((label) => String(label).length));

  function getTextColor(proportion) {
    const scalePosition = (proportion - min) / (max - min);
    const isSaturated = diverging ? Math.abs(scalePosition - 0.5) > 0.4 : scalePosition > 0.68;
    return theme.colors[isSaturated ? 'base-100' : 'base-heading'];
  }

  return {
    height: 110 + Math.max(110, 38 * yLabels.length),
    grid: { ...buildLayout([], props).grid, top: 38, right: 4 },
    xAxis: buildAxis(xTitle, { ...categoryAxis, data: xLabels }),
    yAxis: buildAxis(yTitle, { ...categoryAxis, data: yLabels, inverse: true, nameGap: 18 + 6.6 * maxLabelLength }),
    visualMap: {
      min,
      max,
      text: [formatTick(max), formatTick(min)],
      textStyle: { color: theme.colors['base-content-muted'] },
      inRange: { color: diverging ? [negative, midpointColor, positive] : theme.colorScales.default },
      formatter: formatTick,
      orient: 'horizontal',
      itemWidth: 10,
      right: 0,
      top: 0
    },
    tooltip: buildTooltip('item', ({ data: { row } }) => [
      `${yTitle}: ${row[y]}`,
      `${xTitle}: ${row[x]}`,
      formatEstimate(row[value], row[low], row[high], 'percent'),
      countColumn && `${row[countColumn].toLocaleString('en')} reviews`
    ]),
    series: {
      type: 'heatmap',
      itemStyle: { borderColor: theme.colors['base-100'], borderWidth: 2 },
      label: {
        show: cellWidth > 34,
        fontSize: cellWidth > 50 ? 12 : 10,
        formatter: ({ data: { row } }) => formatValue(row[value], 'percent')
      },
      data: rows
        .filter((row) => row[value] != null)
        .map((row) => ({
          value: [xLabels.indexOf(row[x]), yLabels.indexOf(row[y]), row[value]],
          label: { color: getTextColor(row[value]) },
          row
        }))
    }
  };
}
