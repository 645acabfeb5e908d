#!/bin/sh
# Commits, a merge, a hook, packing and a clone. Fixed dates make the ids repeatable.
set -e
export GIT_AUTHOR_NAME=Test GIT_AUTHOR_EMAIL=test@example.com GIT_AUTHOR_DATE='1700000000 +0000'
export GIT_COMMITTER_NAME=Test GIT_COMMITTER_EMAIL=test@example.com
export GIT_COMMITTER_DATE="$GIT_AUTHOR_DATE" GIT_CONFIG_NOSYSTEM=1

git init -q -b main origin
cd origin
printf '#!/bin/sh\necho "hook on %s"\n' "\$(uname -m)" >.git/hooks/pre-commit
chmod +x .git/hooks/pre-commit
seq 1000 >numbers
ln -s numbers link
git add .
git commit -qm first
git switch -qc side
seq 1001 >numbers
git commit -qam side
git switch -q main
seq 0 1000 >numbers
git commit -qam main
git merge -q --no-edit side
git gc -q
cd ..

git clone -q --no-local origin copy
git -C copy fsck --strict
git -C copy log --graph --format='%H %s'
git -C copy diff --stat HEAD~2
rm -rf origin copy
