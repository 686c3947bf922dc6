models:
  - name: base_model_setting
    description: One row, with the setting `model`, which a Python model can't access.
  - name: stg_source_model
    description: >
      One row with the path of the warehouse that `model` names, and whether it is this one.
      It is empty without that setting.
    config:
      post_hook: "{{ starwords.check_source_model() }}"
