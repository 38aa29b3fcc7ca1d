format_version: 1
marks: {role-player-smoke-0d379d7c04: rescored}
aliases: {a model: [undisclosed]}
baselines: {a model: [role-player-smoke-0d379d7c04]}
