import { buildCategoryXAxis, buildLayout, buildTooltip, buildValueAxis } from './common.js';
import { formatEstimate, getDistinctValues, groupSeries } from './common.js';

/**
 * Plot `y` against `x`, with an optional band from `low` to `high` and a dashed line of the column `reference`.
 * The y axis extends down to at least `yBaseline`, so that it does not exaggerate small differences.
 */
export function buildLineChart(rows, props) {
  const { x, y, low, high, reference, xTitle, yTitle, yBaseline, max, fillArea, unit = 'number', theme } = props;
  const series = groupSeries(rows, props.series, theme);
  const getPoints = (seriesRows, column) => seriesRows.map((row) => ({ value: [row[x], row[column]], row }));
  const getAxisMin = (extent) => (extent.min > yBaseline ? yBaseline : null);
  const dashedStyle = { type: 'dashed', width: 1.5, color: theme.colorPalettes.default[1] };
  const formatSeriesValues = ({ name, seriesRows }, xValue) =>
    seriesRows
      .filter((row) => row[x] === xValue)
      .map((row) => `${name ?? yTitle}: ${formatEstimate(row[y], row[low], row[high], unit)}`);

  return {
    height: props.height,
    ...buildLayout(series, props),
    xAxis: buildXAxis(getDistinctValues(rows, x), props),
    yAxis: buildValueAxis(yTitle, unit, { nameGap: 48, scale: true, min: getAxisMin, max }),
    tooltip: buildTooltip('axis', ([{ value }]) => [
      `${xTitle}: ${value[0].toLocaleString('en')}`,
      ...series.flatMap((group) => formatSeriesValues(group, value[0]))
    ]),
    series: series.flatMap(({ name, seriesRows, color }) => {
      const line = { type: 'line', name, color, symbolSize: seriesRows.length <= 30 ? 5 : 0 };
      return [
        { ...line, data: getPoints(seriesRows, y), areaStyle: fillArea && { opacity: 0.12 } },
        low && buildConfidenceBand(seriesRows, { name, color, x, low, high }),
        reference && { ...line, data: getPoints(seriesRows, reference), symbolSize: 0, lineStyle: dashedStyle }
      ].filter(Boolean);
    })
  };
}

function buildXAxis(values, { xTitle, xType = 'value', fitX, width }) {
  if (xType === 'category') return buildCategoryXAxis(xTitle, values, width);
  const options = { type: xType, splitLine: { show: false }, axisLine: { show: true, onZero: false } };
  return buildValueAxis(xTitle, 'number', { ...options, ...(fitX && { min: 'dataMin', max: 'dataMax' }) });
}

function buildConfidenceBand(rows, { name, color, x, low, high }) {
  const getBound = (column) => rows.filter((row) => row[low] != null).map((row) => [row[x], row[column]]);
  const vertices = [...getBound(low), ...getBound(high).reverse()];
  const renderItem = ({ dataIndexInside }, api) =>
    dataIndexInside === 0
      ? { type: 'polygon', shape: { points: vertices.map((vertex) => api.coord(vertex)) }, style: { fill: color, opacity: 0.14 } }
      : null;
  return { type: 'custom', name, color, silent: true, clip: true, data: vertices, renderItem };
}

/** Plot scores `y` in [-1, 1] against `x`. Tooltips are disabled because of the number of points. */
export function buildScatterPlot(rows, props) {
  const { x, y, yTitle, theme } = props;
  return {
    ...buildLayout([], props),
    xAxis: buildXAxis([], props),
    yAxis: buildValueAxis(yTitle, 'number', { nameGap: 48, min: -1, max: 1 }),
    series: {
      type: 'scatter',
      large: true,
      silent: true,
      symbolSize: 2.5,
      itemStyle: { color: theme.colors.primary, opacity: 0.4 },
      data: rows.map((row) => [row[x], row[y]])
    }
  };
}
