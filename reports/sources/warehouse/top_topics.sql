select *, -star_effect as star_cost, -star_effect_high as cost_low, -star_effect_low as cost_high from _topics
