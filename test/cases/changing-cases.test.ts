// The .case files that mostly plan changes, write or run.
import { testCases } from './suite.ts';

testCases({ changing: true });
