name: python
title: Python
purpose: the interpreter
order: 60
series: true
required: true
packages: [python]
source: [conda-forge metadata of python]
builds:
- {via: conda, conda: ["python {versions}"]}
releases:
- {version: 3.6}
- {version: 3.7}
- {version: 3.8}
- {version: 3.9}
- {version: 3.10}
- {version: 3.11}
- {version: 3.12}
- {version: 3.13}
