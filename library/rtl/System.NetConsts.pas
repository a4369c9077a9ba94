// Partial declarations of System.NetConsts, written for pasgraph.
unit System.NetConsts;

interface

const
  sUserAgent = 'User-Agent';
  sAccept = 'Accept';
  sAcceptCharset = 'Accept-Charset';
  sAcceptEncoding = 'Accept-Encoding';
  sAcceptLanguage = 'Accept-Language';
  sContentEncoding = 'Content-Encoding';
  sContentLength = 'Content-Length';
  sContentType = 'Content-Type';
  sLastModified = 'Last-Modified';
  sLocation = 'Location';
  sSetCookie = 'Set-Cookie';
  sCookie = 'Cookie';

implementation

end.
