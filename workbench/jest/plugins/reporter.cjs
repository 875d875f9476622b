module.exports = require('./load.cjs')('reporter.ts').TaskReporter;
