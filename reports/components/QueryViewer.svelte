<!-- Overrides Evidence's QueryViewer with an empty component, so that pages do not display their SQL. -->
