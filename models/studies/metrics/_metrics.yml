# Each model has exactly one row, which finding_metrics reads if the build includes the studies.
models:
  - name: length_volume_metrics
    description: The length and volume study, for each design and each scorer that fits the language.
  - name: lexicon_metrics
    description: The recommended scorer's comparison, the misleading terms, and the text required.
  - name: classifier_metrics
    description: The best classifiers, the models on counted features, and the learning curves.
