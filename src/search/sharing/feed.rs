//! The news that some member has not been told yet.

use super::facts::{Fact, News};
use std::collections::VecDeque;

/// A task takes no further news once it has so many bytes, which keeps a message far below 2 GB.
const MOST_BYTES: usize = 16 << 20;

pub struct Feed {
    /// Each with the member that it came from.
    items: VecDeque<(News, usize)>,
    /// How many were dropped from the front.
    dropped: usize,
    /// How far each member from 1 up has read.
    read: Vec<usize>,
}

impl Feed {
    pub fn new(members: usize) -> Feed {
        Feed {
            items: VecDeque::new(),
            dropped: 0,
            read: vec![0; members],
        }
    }

    pub fn add(&mut self, finder: usize, news: News) {
        if news.bytes() > 0 {
            self.items.push_back((news, finder));
        }
    }

    /// Adds what the leader knew before it began, however much that is.
    pub fn add_known(&mut self, facts: impl Iterator<Item = Fact>) {
        let mut news = News::default();
        for fact in facts {
            news.add_for_leader(fact);
            if news.bytes() >= MOST_BYTES {
                self.add(0, std::mem::take(&mut news));
            }
        }
        self.add(0, news);
    }

    pub fn unread(&mut self, member: usize) -> Vec<News> {
        let (mut unread, mut bytes) = (Vec::new(), 0);
        let read = &mut self.read[member - 1];
        while bytes < MOST_BYTES
            && let Some((news, finder)) = self.items.get(*read - self.dropped)
        {
            *read += 1;
            if *finder != member {
                bytes += news.bytes();
                unread.push(news.clone());
            }
        }
        let read_by_all = self.read.iter().copied().fold(usize::MAX, usize::min);
        self.items.drain(..read_by_all - self.dropped);
        self.dropped = read_by_all;
        unread
    }
}
