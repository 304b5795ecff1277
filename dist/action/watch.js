import{startSampler as a}from"./bundle.js";await a();
