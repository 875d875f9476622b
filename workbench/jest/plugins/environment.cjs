module.exports = require('../../build/load.cjs')('jest/environment.ts').LimitedEnvironment;
