// The .case files that mostly ask.
import { testCases } from './suite.ts';

testCases({ changing: false });
