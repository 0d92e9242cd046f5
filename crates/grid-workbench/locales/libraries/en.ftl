## What `clap` writes in help, to the letter: a translation replaces this text.

clap-usage = Usage:
clap-commands = Commands:
clap-arguments = Arguments:
clap-options = Options:
clap-default = { "[" }default:
clap-values = { "[" }possible values:
clap-values-heading = Possible values:
clap-help-short = Print help (see more with '--help')
clap-help-long = Print help (see a summary with '-h')
clap-help = Print help
clap-version = Print version

## Usage errors. An English reader gets the words of `clap` instead.

usage-unknown = unexpected argument '{ $arg }' found
usage-missing = the following required arguments were not provided: { $arg }
usage-no-value = a value is required for '{ $arg }' but none was supplied
usage-bad-value = invalid value '{ $value }' for '{ $arg }'
usage-repeated = the argument '{ $arg }' cannot be used multiple times
usage-conflict = the argument '{ $arg }' cannot be used with '{ $other }'
usage-unreadable = the arguments cannot be read
usage-not-a-number = expected a whole number, 0 or more
usage-too-large = the number is too large
usage-zero = expected 1 or more
usage-range = expected a number in { $range }
usage-choices = possible values: { $values }
usage-similar = did you mean '{ $word }'?
usage-more = For more information, try '--help'.
