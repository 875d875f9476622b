module.exports = require('../../build/load.cjs')('jest/dependencies.ts');
