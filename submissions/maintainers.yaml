# Only maintainers edit this file. docs/leaderboard.md says what each part means.
format_version: 1

# An entry's folder: rescored or reproduced. The rest are self-reported.
marks:
  bob-small-scale-reimplementation-smollm2-360m-instruct-mini-378bbe8206: rescored
  chain-of-thought-smollm2-360m-instruct-mini-6d1a50e0c8: rescored
  character-llm-small-scale-reimpl-smollm2-360m-instruct-mini-4243fd528f: rescored
  dialog-icl-smollm2-360m-instruct-mini-64d47807f3: rescored
  incharacter-smollm2-360m-instruct-mini-7abe50a534: rescored
  ledger-smollm2-360m-instruct-mini-a718dba942: rescored
  ledger-smollm2-360m-instruct-mini-c5839194df: rescored
  mocorp-untuned-smollm2-360m-instruct-mini-3306d1e262: rescored
  pcl-small-scale-reimplementation-smollm2-360m-instruct-mini-07bf70fcda: rescored
  ppa-smollm2-360m-instruct-mini-b651789d03: rescored
  rag-smollm2-360m-instruct-mini-874cbe5e14: rescored
  rolellm-small-scale-reimplementa-smollm2-135m-instruct-mini-d9c2c5929f: rescored
  rolellm-small-scale-reimplementa-smollm2-360m-instruct-mini-6e39a199e8: rescored
  sbs-small-scale-reimplementation-smollm2-135m-instruct-mini-151b50347f: rescored
  sbs-small-scale-reimplementation-smollm2-360m-instruct-mini-12ac1ac34a: rescored
  spt-small-scale-reimplementation-smollm2-360m-instruct-mini-1da6a99344: rescored
  summary-smollm2-360m-instruct-mini-447b6c9439: rescored
  summary-smollm2-360m-instruct-mini-4c169abaf8: rescored
  thinking-patterns-smollm2-360m-instruct-mini-ac5e0c36c7: rescored
  vanilla-smollm2-135m-instruct-mini-f6693a9054: rescored
  vanilla-smollm2-360m-instruct-mini-042de055be: rescored
  vanilla-smollm2-360m-instruct-mini-8a61ac1b51: rescored
  window-smollm2-360m-instruct-mini-3fd5567e12: rescored

# A base model: its other names. Letter case does not count.
aliases:
  HuggingFaceTB/SmolLM2-135M-Instruct: [SmolLM2-135M-Instruct, SmolLM2-135M]
  HuggingFaceTB/SmolLM2-360M-Instruct: [SmolLM2-360M-Instruct, SmolLM2-360M]

# A base model: the folders of its vanilla entries, one for each board.
baselines:
  HuggingFaceTB/SmolLM2-135M-Instruct: [vanilla-smollm2-135m-instruct-mini-f6693a9054]
  HuggingFaceTB/SmolLM2-360M-Instruct: [vanilla-smollm2-360m-instruct-mini-042de055be, vanilla-smollm2-360m-instruct-mini-8a61ac1b51]
