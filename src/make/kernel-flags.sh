#!/bin/sh
# kernel-flags.sh NAME[:FLAG]: prints the flags that build a kernel for that instruction set.
flags=-DKERNEL_$(echo "${1%%:*}" | tr '[:lower:]' '[:upper:]')
case $1 in *:*) flags="$flags ${1#*:}" ;; esac
echo "$flags"
