import {readFileSync} from 'fs';
(globalThis as any).T=JSON.parse(process.argv[2]??'{}');
const {Floor,GroupSearch}=await import('./packages/core/src/tactics/index.js');
const {polyfill}=await import('./packages/core/src/tactics/sight.js');
import {World} from './packages/core/src/index.js';
import * as S from '/work/shared/scenes/hide-and-seek.mjs';
const [lo,hi]=(process.argv[3]??'101-120').split('-').map(Number);
let all=0,n=0,sum=0,out='';let cpu=0,steps=0;
for(const name of ['den312d','ht_chantry','maze-32-32-4','room-64-64-8']){
const map=S.readMap(readFileSync(`/work/shared/maps/${name}.map`,'utf8'));
const floor=Floor.fromTiles({columns:map.width,rows:map.height,isSolid:(c,r)=>!map.open[r*map.width+c]});
const seeker=({guards,alarm})=>{const w=new World();const as=guards.map(g=>w.add({team:'g',position:{...g.position,y:1},sight:{range:12,fov:100}}));
polyfill(w,(a,b)=>S.isClear(map,a,b));
const s=new GroupSearch(w,floor,{searchers:as,clue:{position:alarm},thoroughness:T.th??1});
return()=>{guards.forEach((g,i)=>as[i].place({...g.position,y:1},g.forward));w.step(.1);const t=performance.now();s.update(.1);cpu+=performance.now()-t;steps++;return as.map(a=>s.orderFor(a))}};
for(const k in S.THIEVES){let f=0;for(let seed=lo;seed<=hi;seed++){const t=S.playRound(map,S.THIEVES[k],seeker,seed);f+=t<Infinity;sum+=Math.min(t,80);n++}all+=f;out+=` ${f}`}}
console.log(process.argv[2],out,'|',(100*all/n).toFixed(1),'mean',(sum/n).toFixed(1),'ms',(cpu/steps).toFixed(2));
