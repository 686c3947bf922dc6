<!-- A two-column grid, which collapses to one column in a narrow viewport and in print. -->
<div class="gap-x-8 lg:grid lg:grid-cols-2 print:!block"><slot /></div>
