import { formatValue } from '../format.js';
import { buildAxis, buildCategoryXAxis, buildCategoryYAxis, buildLayout, buildTooltip, buildValueAxis } from './common.js';
import { getDistinctValues, groupSeries } from './common.js';

const QUARTILE_COLUMNS = ['lowest', 'lower_quartile', 'median', 'upper_quartile', 'highest'];
/** The height of the highest density peak, in category bands. */
const RIDGE_HEIGHT = 1.4;

/** Plot a box of proportions for each `x`, from QUARTILE_COLUMNS. */
export function buildBoxPlot(rows, props) {
  const { x, xTitle, yTitle, theme, width } = props;
  return {
    ...buildLayout([], props),
    xAxis: buildCategoryXAxis(xTitle, getDistinctValues(rows, x), width),
    yAxis: buildValueAxis(yTitle, 'percent', { nameGap: 44, min: rows[0].scale_low, max: rows[0].scale_high }),
    tooltip: buildTooltip('item', ({ dataIndex }) =>
      QUARTILE_COLUMNS.map((name) => `${name.replace('_', ' ')}: ${formatValue(rows[dataIndex][name], 'percent')}`).reverse()
    ),
    series: {
      type: 'boxplot',
      itemStyle: { color: theme.colorScales.default[0], borderColor: theme.colors.primary },
      data: rows.map((row) => QUARTILE_COLUMNS.map((name) => row[name]))
    }
  };
}

/** Plot `density` against the proportion `x`, with one vertically offset curve for each `label`. */
export function buildRidgelinePlot(rows, props) {
  const { label, x, density, xTitle, yTitle, theme } = props;
  const curves = groupSeries(rows, label, theme);
  const maxDensity = Math.max(...rows.map((row) => row[density]));

  function renderCurve({ dataIndex }, api) {
    const bandHeight = api.size([0, 1])[1];
    const baselineY = api.coord([0, dataIndex + 1])[1];
    const points = curves[dataIndex].seriesRows.map((row) => [
      api.coord([row[x], 0])[0],
      baselineY - (RIDGE_HEIGHT * bandHeight * row[density]) / maxDensity
    ]);
    const baselinePoints = [points.at(-1), points[0]].map(([pointX]) => [pointX, baselineY]);
    const style = { fill: theme.colorScales.default[1], fillOpacity: 0.6, stroke: theme.colors.primary };
    return { type: 'polygon', shape: { points: [...points, ...baselinePoints] }, style };
  }

  return {
    ...buildLayout([], props),
    xAxis: buildValueAxis(xTitle, 'percent', { scale: true }),
    // The empty first category is padding above the top curve.
    yAxis: buildAxis(yTitle, { ...buildCategoryYAxis(['', ...curves.map(({ name }) => name)]), nameGap: 72 }),
    series: {
      type: 'custom',
      silent: true,
      encode: { y: 0, x: [1, 2] },
      data: curves.map(({ seriesRows }, index) => [index + 1, seriesRows[0][x], seriesRows.at(-1)[x]]),
      renderItem: renderCurve
    }
  };
}
