// Handing in, assigning and grading.

import type { Kind } from "boardwalk-core";
import { attempt } from "./attempt";
import { marks } from "./marks";
import { counted, moment } from "./words";

const pupil = {
  untitled: "Assignment",
  welcome: (tasks: number) =>
    `This has ${counted(tasks, "task")}. Your work is saved on this computer as you go, and you hand it in at the end.`,
  yourName: "Your name or nickname",
  start: "Start",
  found: (name: string) => `There is work by ${name} on this computer. Is it yours?`,
  goOn: (time: number, begun?: number) =>
    `Go on from ${moment(time)}${begun === undefined ? "" : ` (${counted(begun, "task")} begun)`}`,
  unsaved: "This browser cannot save your work. Before you leave, press Hand in and keep a copy.",
  mayForget:
    "This browser may forget your work after a while. To keep it, press Hand in and save it as a file.",
  loseWork: "This work is not saved. It will be lost when this page closes, unless you hand it in.",
  handInFirst: "Hand in first",
  leaveAnyway: "Leave it",
  invisibleName: "Nobody could see that name. Use some letters.",
  nameless: "someone with no name",
  me: "Me",
  notMine: "No, start afresh",
  haveHandIn: "Began on another computer?",
  openHandIn: "Open your hand-in",
  whose: (name: string) => `This is the work of ${name}.`,
  continueAs: (name: string) => `Go on as ${name}`,
  gradeIt: "I am the teacher: grade it",
  leave: "Leave the tasks",
  tasks: "Tasks",
  noTasks: "This assignment has no tasks.",
  statuses: { new: "not begun", begun: "begun", done: "done" },
  notYou: "Not you?",
  next: "Next task",
  handIn: "Hand in",
  progress: (done: number, all: number) =>
    `You have finished ${done} of ${counted(all, "task")}. Copy your hand-in, and paste it where your teacher asked.`,
  copy: "Copy my hand-in",
  saveFile: "Save it as a file",
  yourHandIn: "Your hand-in",
  keepIt: "Keep a copy too. Opening it on any computer lets you go on from here.",
};

const assign = {
  title: "Write an assignment",
  howTo:
    "Add a task for each board, then give the link to your class. A new task starts from the board in that puzzle's tab.",
  titleField: "Title",
  assignments: "Assignments",
  startNew: "Start a new one",
  yours: "Saved in this browser",
  sent: "As sent or graded",
  full: (most: number) => `An assignment holds at most ${most} tasks. Start a new one for more.`,
  add: (name: string) => `Add a ${name} task`,
  instructions: "Instructions",
  starter: "The program that pupils start from, if any",
  onceSent:
    "Once the link is sent, you can still mend the instructions. Changing the title, a board or a goal makes a new assignment with its own hand-ins.",
  hints: "Offer hints",
  solver: "Offer the solver",
  more: "More",
  up: "Move up",
  down: "Move down",
  remove: "Remove this task",
  changeBoard: "Change the board",
  settingUp: (task: number) => `Board for task ${task}`,
  useBoard: "Use this board",
  keepBoard: "Leave it as it was",
  checking: "Checking that it can be solved…",
  mendFirst: (task: number) => `Task ${task} cannot be set as it is. Change it or remove it first.`,
  getLink: "Get the link",
  preview: "See it as a pupil",
  grade: "Grade it",
};

const grade = {
  choose: "Which assignment are you grading?",
  assignmentLink: "The assignment's link",
  useAssignment: "Grade this assignment",
  notAnAssignment: "That is a puzzle or a hand-in. Give the assignment's own link or file first.",
  orPick: "Or pick one:",
  another: "Grade another",
  handIns: "Hand-ins",
  howTo:
    "Paste any text with hand-ins in it, such as a whole column from your form's spreadsheet. You can also drop files here, or click hand-in links.",
  add: "Add these",
  chooseFiles: "Choose files",
  exportCsv: "Export CSV",
  forget: "Remove from this browser",
  forgetWarning:
    "This removes the class's hand-ins and marks from this browser. The assignment stays. Export the CSV first if you need it.",
  forgetNow: "Remove them",
  pastedText: "Pasted text",
  clickedLink: "Clicked link",
  added: (name: string) => `The hand-in of ${name} is in the table.`,
  needsCopy: (name: string) =>
    `The hand-in of ${name} is kept. Now give your own copy of the assignment.`,
  ...marks,
};

export const classroom = {
  taskNumber: (number: number) => `Task ${number}`,
  attempt,
  pupil,
  assign,
  grade,
  teach: {
    name: "Teach",
    pages: { assign: "Assign", grade: "Grade", lessons: "Lessons" },
    practice:
      "This is for practice, not exams: the solver is public, so anyone can look up an answer.",
  },
  lessons: {
    title: "Ready-made lessons",
    ideas: {
      king: "Programs, and why the greedy choice fails.",
      knight: "Backtracking, Warnsdorff's rule and colour arguments.",
      merge: "Searching against matching.",
    },
    about: (idea: string, tasks: number) => `${idea} ${counted(tasks, "task")}, for beginners.`,
    note: "Teacher's note",
    edit: "Edit a copy",
  },
  paper: {
    worksheet: "Worksheet",
    key: "Answer key",
    keyTo: (title: string) => `Answer key: ${title}`,
    otherAnswers:
      "Each task has one best answer here. Others that take as few moves are right too.",
    goal: (goal: string, kind: Kind) =>
      `${goal}${{ king: "", knight: " Number the squares in order.", merge: " Write down your moves." }[kind]}`,
    name: "Name",
    back: "Back",
    print: "Print",
  },
};
