# Why a file could not be read or written. Each follows a colon.

file-no-home = there is no home folder; set WONKY_WHEEL_HOME
file-missing = no such file
