import { evidenceThemeDark, evidenceThemeLight } from '@evidence-dev/component-utilities/echartsThemes';
import { BarChart, BoxplotChart, CustomChart, HeatmapChart, LineChart, ScatterChart } from 'echarts/charts';
import { GridComponent, LegendComponent, MarkLineComponent, TooltipComponent, VisualMapComponent } from 'echarts/components';
import { init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';

use([BarChart, BoxplotChart, CustomChart, HeatmapChart, LineChart, ScatterChart, SVGRenderer]);
use([GridComponent, LegendComponent, MarkLineComponent, TooltipComponent, VisualMapComponent]);

const ECHARTS_THEMES = { light: evidenceThemeLight, dark: evidenceThemeDark };

/** A Svelte action that renders a chart synchronously, because printing captures only the first frame. */
export function renderChart(node, parameters) {
  let chart;
  const destroy = () => chart?.dispose();

  function update({ options, width, height, colorScheme }) {
    if (!width) return;
    destroy();
    chart = init(node, ECHARTS_THEMES[colorScheme], { renderer: 'svg', width, height });
    chart.setOption({ ...options, animation: false, progressive: 0 });
  }

  update(parameters);
  return { update, destroy };
}
