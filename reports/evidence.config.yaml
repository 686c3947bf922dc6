# `starwords report` replaces this placeholder with --base-path.
deployment:
  basePath: /__base_path__

# The Okabe-Ito palette, which is colour-blind safe.
theme:
  colors:
    primary: { light: "#0072b2", dark: "#56b4e9" }
    positive: { light: "#0072b2", dark: "#56b4e9" }
    neutral: { light: "#8a8f98", dark: "#8a8f98" }
    negative: { light: "#d55e00", dark: "#f0883e" }
    base-content-muted: { light: "#5b616b", dark: "#a1a7b0" }
    base: { light: "#ffffff", dark: "#111418" }
  colorPalettes:
    default:
      light: ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#52525b", "#a89c16"]
      dark: ["#3d9bd6", "#e69f00", "#1fbf92", "#cc79a7", "#a6d8f5", "#f0703e", "#d4d4d8", "#f0e442"]
  colorScales:
    default:
      light: ["#f1f7fb", "#7db9de", "#08457e"]
      dark: ["#16222e", "#24689b", "#a6d8f5"]

plugins:
  components:
    "@evidence-dev/core-components":
      aliases: { QueryViewer: EvidenceQueryViewer }
  datasources: {}
