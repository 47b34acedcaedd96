name: msvc
title: MSVC
purpose: the C++ toolset, which comes with Visual Studio and is not installed
order: 80
os: [windows]
series: true
source: ["MicrosoftDocs/cpp-docs@a2e592a8fc:docs/overview/compiler-versions.md"]
builds:
- {via: system}
# The alias is the Visual Studio year.
releases:
- {version: 12.0, aliases: [2013], facts: {msc_ver: 1800}}
- {version: 14.0, aliases: [2015], facts: {msc_ver: 1900}}
- {version: 14.10, aliases: [2017], facts: {msc_ver: 1910}}
- {version: 14.11, aliases: [2017], facts: {msc_ver: 1911}}
- {version: 14.12, aliases: [2017], facts: {msc_ver: 1912}}
- {version: 14.13, aliases: [2017], facts: {msc_ver: 1913}}
- {version: 14.14, aliases: [2017], facts: {msc_ver: 1914}}
- {version: 14.15, aliases: [2017], facts: {msc_ver: 1915}}
- {version: 14.16, aliases: [2017], facts: {msc_ver: 1916}}
- {version: 14.20, aliases: [2019], facts: {msc_ver: 1920}}
- {version: 14.21, aliases: [2019], facts: {msc_ver: 1921}}
- {version: 14.22, aliases: [2019], facts: {msc_ver: 1922}}
- {version: 14.23, aliases: [2019], facts: {msc_ver: 1923}}
- {version: 14.24, aliases: [2019], facts: {msc_ver: 1924}}
- {version: 14.25, aliases: [2019], facts: {msc_ver: 1925}}
- {version: 14.26, aliases: [2019], facts: {msc_ver: 1926}}
- {version: 14.27, aliases: [2019], facts: {msc_ver: 1927}}
- {version: 14.28, aliases: [2019], facts: {msc_ver: 1928}}
- {version: 14.29, aliases: [2019], facts: {msc_ver: 1929}}
- {version: 14.30, aliases: [2022], facts: {msc_ver: 1930}}
- {version: 14.31, aliases: [2022], facts: {msc_ver: 1931}}
- {version: 14.32, aliases: [2022], facts: {msc_ver: 1932}}
- {version: 14.33, aliases: [2022], facts: {msc_ver: 1933}}
- {version: 14.34, aliases: [2022], facts: {msc_ver: 1934}}
- {version: 14.35, aliases: [2022], facts: {msc_ver: 1935}}
- {version: 14.36, aliases: [2022], facts: {msc_ver: 1936}}
- {version: 14.37, aliases: [2022], facts: {msc_ver: 1937}}
- {version: 14.38, aliases: [2022], facts: {msc_ver: 1938}}
- {version: 14.39, aliases: [2022], facts: {msc_ver: 1939}}
- {version: 14.40, aliases: [2022], facts: {msc_ver: 1940}}
- {version: 14.41, aliases: [2022], facts: {msc_ver: 1941}}
- {version: 14.42, aliases: [2022], facts: {msc_ver: 1942}}
- {version: 14.43, aliases: [2022], facts: {msc_ver: 1943}}
- {version: 14.44, aliases: [2022], facts: {msc_ver: 1944}}
- {version: 14.50, aliases: [2026], facts: {msc_ver: 1950}}
