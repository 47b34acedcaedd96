set -eu

NAME={{ plan.name | sh }}
TOOLSET={{ toolset_name | sh }}

each_tool() {
{% for file in toolset %}
  "$1" {{ [file.filename, file.url, file.sha256, file.size] | map("sh") | join(" ") }}
{% endfor %}
}

{% include "linux/parts/common.sh" %}

{% include "linux/parts/toolset.sh" %}
