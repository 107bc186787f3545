# What `nlu chat` says around the conversation.
phrases:
  prompt.welcome: 听懂。直接说你想做什么，按 Ctrl-D 或输入“退出”结束。
  prompt.simulated: 现在连的是模拟器，不会控制任何真实设备。
  prompt.suggestions: 可以说：
  prompt.you: "你> "
  prompt.leave: [退出, exit, quit]
  prompt.timers_end: 程序结束了，刚才定的时间不会再响。要等它到点，请不带参数运行 nlu chat。
