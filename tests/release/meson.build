# Each line of releases.txt is a version and its commit.
foreach line : fs.read('releases.txt').strip().split('\n')
  release = line.split()
  foreach script : files(
    'test-release-actions.py',
    'test-release-home.py',
    'test-release-options.py',
    'test-release-play.py',
  )
    scripts += {
      'source': script,
      'name': '@0@-@1@'.format(fs.stem(script), release[0]),
      'environment': {'SKIRMISH_RELEASE': release[1]},
      'suites': ['release'],
    }
  endforeach
endforeach
