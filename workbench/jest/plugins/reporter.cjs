module.exports = require('../../build/load.cjs')('jest/reporter.ts').TaskReporter;
