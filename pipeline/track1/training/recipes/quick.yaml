# For trying things: a few minutes on two cores, and well below the shipped model unless it starts from it (--init).
encoder: {repeats: 1, schedule: {max_steps: 30}}
detector: {schedule: {max_steps: 80}}
domains: {synthesised: 1000, schedule: {max_steps: 50}}
ranker: {pseudo_labels: 0, schedule: {max_steps: 50}}
generator: {restated: 500, schedule: {max_steps: 100}}
reviews: {repeats: 1, taught: 200, schedule: {max_steps: 60}}
