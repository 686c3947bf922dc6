import { formatCount } from '../format.js';
import { buildAxis, buildLayout, buildReferenceLine, buildTooltip, buildValueAxis, formatEstimate } from './common.js';

const MONTH_NAMES = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const PERIOD_UNITS = {
  month: { monthCount: 1, formatLabel: (year, month) => `${MONTH_NAMES[month]} ${year}` },
  quarter: { monthCount: 3, formatLabel: (year, month) => `Q${month / 3 + 1} ${year}` },
  year: { monthCount: 12, formatLabel: (year) => `${year}` }
};

const getMonthIndex = ({ period_start: start }) => 12 * start.slice(0, -3) + (start.slice(-2) - 1);

/** Plot `y` by period, with an interval from `low` to `high`. A line joins adjacent periods that both have one. */
export function buildTrendChart(rows, props) {
  const { y, low, high, reference, yTitle, unit, colorName = 'primary', theme } = props;
  const { monthCount, formatLabel } = PERIOD_UNITS[rows[0].period_unit];
  const rowsByMonth = new Map(rows.map((row) => [getMonthIndex(row), row]));
  const [firstMonth, lastMonth] = [rows[0], rows.at(-1)].map(getMonthIndex);
  const months = Array.from({ length: (lastMonth - firstMonth) / monthCount + 1 }, (_, index) => firstMonth + index * monthCount);
  const periodRows = months.map((month) => rowsByMonth.get(month));
  const maxReviewCount = Math.max(...rows.map((row) => row.review_count));
  const color = theme.colors[colorName];
  const intervalBar = { type: 'bar', stack: 'interval', barMaxWidth: 14, silent: true };

  return {
    height: 240,
    grid: { ...buildLayout([], props).grid, bottom: 4 },
    xAxis: buildAxis(undefined, {
      type: 'category',
      data: months.map((month) => formatLabel(Math.floor(month / 12), month % 12)),
      axisLabel: { hideOverlap: true, padding: [0, 6] }
    }),
    yAxis: buildValueAxis(yTitle, unit, unit === 'stars' ? { min: 1, max: 5, interval: 1 } : { nameGap: 44 }),
    tooltip: buildTooltip('axis', ([{ name, dataIndex }]) => {
      const row = periodRows[dataIndex];
      if (!row) return [name, 'Too few reviews'];
      return [name, formatEstimate(row[y], row[low], row[high], unit), `Reviews: ${formatCount(row.review_count)}`];
    }),
    series: [
      { ...intervalBar, color: 'transparent', data: periodRows.map((row) => row?.[low]) },
      { ...intervalBar, itemStyle: { color, opacity: 0.16 }, data: periodRows.map((row) => row && row[high] - row[low]) },
      { type: 'line', color, data: periodRows.map((row) => (row?.[low] == null ? null : row[y])) },
      {
        type: 'scatter',
        itemStyle: { color, opacity: 1 },
        symbolSize: (_, { dataIndex }) => 4 + 6 * Math.sqrt((periodRows[dataIndex]?.review_count ?? 0) / maxReviewCount),
        data: periodRows.map((row) => row?.[y]),
        markLine: reference && buildReferenceLine({ yAxis: rows[0][reference] }, '', theme)
      }
    ]
  };
}
