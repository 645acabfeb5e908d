#!/bin/sh
# Runs one of git's test scripts on the installed git, from a folder that passes for a build.
set -e

build=/tmp/git
mkdir -p $build/t/helper $build/templates
ln -s /usr/share/git-core/templates $build/templates/blt
for entry in /suite/t/*; do
  case $entry in
  */helper | */t[0-9][0-9][0-9][0-9]-*.sh) ;;
  *) set -- "$@" "$entry" ;;
  esac
done
script=$1.sh
shift
ln -s "$@" "/suite/t/$script" $build/t
cp test-tool $build/t/helper
echo "SHELL_PATH=/bin/sh PERL_PATH=/usr/bin/perl DIFF=diff TAR=tar NO_GETTEXT=1" >$build/GIT-BUILD-OPTIONS

cd $build/t
export GIT_TEST_INSTALLED=/usr/bin GIT_TEST_CHAIN_LINT=0 GIT_TEST_EXT_CHAIN_LINT=0
exec /bin/sh "./$script"
